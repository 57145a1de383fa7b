"""The deep model: LaBSE's second opinion on the fast model's.

The published weights (layout) are converted once (conversion). LaBSE reads both sides of a pair (labse, upper_layers).
How alike they are, as sentences and piece by piece, is set against what is usual in this memory (features) and weighed
together with the fast model's evidence (combiner).
"""
