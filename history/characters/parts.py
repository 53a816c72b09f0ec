"""The features of a face, as SVG on a canvas of 100 by 100.

Shapes are outlined in ink and filled by class: `s` is the skin, `h` the hair, `w` white and `k` ink.
The order is part of every person's look and of cached addresses: add at the end or not at all.
"""

HEADS = ('<path class="s" d="M50 25C72 24 87 39 86 59S70 93 49 92 13 78 14 58 29 26 50 25Z"/>',)
EYES = ('<path stroke-width="9" d="M37 53v3M63 52v3"/>',)
MOUTHS = ('<path d="M37 71Q51 83 64 70"/>',)
HAIR = ('<path d="M50 25V10M42 26 36 13M58 26 65 13"/>',)
