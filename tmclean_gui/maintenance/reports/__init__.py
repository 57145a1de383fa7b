"""The open findings of a document, as HTML, Excel or CSV."""
