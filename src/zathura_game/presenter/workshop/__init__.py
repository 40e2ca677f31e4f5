"""All that the Workshop asks of a host. A job takes a request's bytes, and gives plain data."""

from zathura_game.presenter.workshop.answers import Job


def do_job(job: Job, request: bytes) -> object:
    """Each part is imported when it is needed, so the Workshop opens without the validator."""
    if job is Job.SUPPLIES:
        from zathura_game.presenter.workshop.supplies import supplies

        return supplies()
    from zathura_game.presenter.workshop.jobs import JOBS

    return JOBS[job](request)
