"""What has happened in a project, polled or pushed by webhook."""
