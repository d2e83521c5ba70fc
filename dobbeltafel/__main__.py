"""`python -m dobbeltafel`."""

import sys

from dobbeltafel.cli import main

sys.exit(main())
