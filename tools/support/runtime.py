"""Troubles for the static site's runtime, in a real browser."""

TOO_OLD = "WebAssembly.validate = () => false"
PYTHON_STARTS_MS = 120_000
"""On a computer that is busy with other tests."""


def crash(phone):
    """Throws in the worker, and returns the one that takes its place."""
    with phone.page.expect_worker() as coming:
        throw_in(phone.page.workers[-1])
    return coming.value


def throw_in(worker, message="spoilt by a test"):
    worker.evaluate("(message) => void setTimeout(() => { throw new Error(message); })", message)


def forgive(phone, *expected):
    """Forgets the errors that hold any of these texts."""
    phone.errors[:] = [each for each in phone.errors if not any(x in each for x in expected)]


def seed(phone, number):
    """Make the running worker's next shuffles follow from this number.

    A shuffle alone asks for single bytes, so codes and tokens do not move it.
    """
    phone.page.workers[-1].evaluate(
        """(state) => {
            const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
            const real = (globalThis.unseeded ??= crypto.getRandomValues.bind(crypto));
            crypto.getRandomValues = (bytes) =>
                bytes.length === 1 ? bytes.fill(next()) : real(bytes);
        }""",
        number,
    )
