"""What every feature runs on: request fields, access, HTTP plumbing, jobs, events, keys and health."""
