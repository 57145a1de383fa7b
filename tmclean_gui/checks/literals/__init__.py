"""Numbers, links, placeholders and tags, which must carry over."""
