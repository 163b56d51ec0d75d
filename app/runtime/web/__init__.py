"""What all routes share: access, bounded bodies, problem documents and the OpenAPI document."""
