"""Her own rules, and her clients', in the search language of Xbench checklists."""
