# Our own site: the built-in pages of src/content, built by the same code as a referee's.
title: Bivouac
languages: [en, fr]
