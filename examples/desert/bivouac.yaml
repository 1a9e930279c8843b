# yaml-language-server: $schema=../../lib/schemas/site.json
title: The Salt Road
description: Travel and camp rules for a campaign across the dunes.
languages: [en, fr]
accent: "#1f6b7a"
logo: logo.svg
paper: letter
