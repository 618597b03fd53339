"""The work that the analysis process does.

The server imports these only to name them, so the engine is imported where it is used. What they
return holds nothing of NumPy's, or unpickling would load it into the server.
"""
