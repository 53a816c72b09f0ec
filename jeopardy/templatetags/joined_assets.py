from django import template
from django.utils.safestring import SafeString, mark_safe

from jeopardy import assets
from jeopardy.joined_assets import pages

register = template.Library()


@register.simple_block_tag
def joined(content: str) -> SafeString:
    return mark_safe(pages.join(content, assets.root()))
