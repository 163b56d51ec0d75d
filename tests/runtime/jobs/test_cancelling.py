from app.db.scope import Scope
from app.runtime.jobs.service import debounce_job


def waiting_job(project, database):
    """No worker takes it, since the tests' retraining delay is a day."""
    with database.writing() as session:
        debounce_job(Scope.open(session, project.id, lock=True), "training")
    return project.items("/jobs", status="queued")[0]["id"]


def test_a_cancelled_job_ends_as_a_released_client_expects_and_raises_no_alert(api, project, database):
    path = f"/jobs/{waiting_job(project, database)}/cancel"
    api.with_key(api.new_project().with_role("write").key).refused(404, "POST", path)
    job = api.with_key(project.with_role("write").key).post(path)
    assert (job["status"], job["cancelled"], job["error"]["title"]) == ("failed", True, "Cancelled")
    assert api.post(path) == project.wait(job) == job
    assert project.get("/alerts")["items"] == []
    assert waiting_job(project, database) != job["id"]


def test_a_job_that_has_ended_stays_as_it_is(api, project, worker):
    job = project.wait(project.post("/trainings"))
    assert (api.post(f"/jobs/{job['id']}/cancel"), job["status"]) == (job, "succeeded")
