import gc
import weakref

from discord.http import handle_message_parameters

from cogs.messages.message import Message
from render.pictures.picture import Picture
from render.post import Post


def test_a_pictures_bytes_are_freed_once_sent_without_the_garbage_collector():
    message = Message(Post("Dudo"), pictures=[Picture(b"pixels", "reveal.png", "A reveal")])
    gc.disable()
    try:
        with handle_message_parameters(attachments=message.to_edit()["attachments"]) as request:
            buffer = weakref.ref(request.files[0].fp)
            assert buffer().read() == b"pixels"
        del request
        assert buffer() is None
    finally:
        gc.enable()
