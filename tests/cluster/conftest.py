from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from tests.cluster.programs import free_port, running_nginx, running_postgres
from tests.support.screens import HOST_NAME, Screens
from tests.support.server import SANDGLASS, Address, Server


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as running:
        yield running


@pytest.fixture
def database_url(postgres):
    return postgres.new_database()


class Cluster(Address):
    """Two servers behind nginx. Requests to it go through nginx."""

    def __init__(self, stack, folder, database_url):
        super().__init__(free_port())
        self.database_url = database_url
        public = f"http://{HOST_NAME}:{self.port}"
        command = [*SANDGLASS, "serve", "--database", database_url, "--public-url", public]
        # Together, so that they race to make the tables.
        with ThreadPoolExecutor() as pool:
            starting = [pool.submit(Server, folder / name, command) for name in ("one", "two")]
            self.servers = [stack.enter_context(each.result()) for each in starting]
        stack.enter_context(running_nginx(self.port, [each.port for each in self.servers]))
        stack.callback(self.hang_up)

    def owner_and_other(self, code):
        served_by = self.get(f"/{code}").headers["X-Served-By"]
        return sorted(self.servers, key=lambda each: not served_by.endswith(f":{each.port}"))


@pytest.fixture
def cluster(tmp_path, database_url):
    with ExitStack() as stack:
        yield Cluster(stack, tmp_path, database_url)


@pytest.fixture
def screens(browser, cluster):
    with closing(Screens(browser, cluster)) as opened:
        yield opened
