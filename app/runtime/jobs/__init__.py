"""Background work: the job record, and the worker that runs it."""
