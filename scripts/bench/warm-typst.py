"""Keeps one Typst compiler warm. Each line read is a document as a JSON string; each line written, its page count."""
import json
import re
import sys

import typst

compiler = typst.Compiler(font_paths=[sys.argv[1]], ignore_system_fonts=True)
for line in sys.stdin:
    pdf = compiler.compile(json.loads(line).encode(), format="pdf", pdf_standards=["ua-1"])
    print(len(re.findall(rb"/Type ?/Page\b", pdf)), flush=True)
