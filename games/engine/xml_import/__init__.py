"""Imports the XML of other tools. Each file becomes the same document that its YAML version would.

Start with `importing.py`.
"""
