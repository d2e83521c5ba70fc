"""What a panel says about the last press."""

from dataclasses import replace

from render.post import Post
from render.text.markup import lines, paragraphs, small


def with_notice(post: Post, notice: str) -> Post:
    """The notice comes last, right above the buttons, since a phone shows the bottom of a message."""
    if not notice:
        return post
    sections = (lines(f"**{section.title}**", section.text) for section in post.sections)
    parts = (post.body, lines(*sections, small(post.footer)), notice)
    return replace(post, body=paragraphs(*parts), sections=(), footer="")
