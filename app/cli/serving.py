from typing import Annotated

import typer


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 takes any free one.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="How many API processes to run.")] = 1,
    no_worker: Annotated[bool, typer.Option("--no-worker", help="Leave background jobs to `worker`.")] = False,
    demo: Annotated[bool, typer.Option("--demo", help="Load a project with a simulated crowd, to try out.")] = False,
) -> None:
    """Migrate the database, then serve the API and run background jobs."""
    from app.cli import server
    from app.db.migrate import open_database
    from app.db.postgres import await_setup_turn
    from app.demo.keys import revoke_demo_keys
    from app.runtime.keys.service import issue_first_key
    from app.runtime.logs import start_logging
    from app.settings import load_settings

    settings = load_settings()
    start_logging(settings.log_level)
    # First, so that a taken port cannot cost the one showing of a new key.
    listener = server.listen(host, port)
    shown_host = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    local = f"http://{shown_host}:{listener.getsockname()[1]}"
    address = settings.public_address or local

    database = open_database(settings.database_url)
    lines = [f"Console:   {address}/pages/report", f"Docs:      {address}/docs", f"Database:  {database}"]
    if settings.public_address:
        lines.append(f"Listening: {local}")
    with database.writing() as session:
        await_setup_turn(session.connection())
        revoke_demo_keys(session)
        if not (demo or settings.api_key) and (first := issue_first_key(session)):
            lines.append(f"Admin key: {first.key}  (shown only this once)")
    if demo:
        from app.demo.setup import start_demo

        lines += start_demo(database, settings, address)
    database.close()
    print("\n".join(["Dragoman is starting.", *lines]), flush=True)
    server.serve(listener, settings, processes=workers, with_worker=not no_worker)


def worker() -> None:
    """Run background jobs only. Any number of workers may share a database."""
    from app.cli.server import run_worker

    run_worker()
