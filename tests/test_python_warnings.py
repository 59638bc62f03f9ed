import warnings

import pytest


@pytest.mark.parametrize("module", ["okey", "okey.storage.database", "okey_scenes.app"])
def test_a_deprecation_in_our_own_code_fails_the_tests(module):
    with pytest.raises(DeprecationWarning):
        warnings.warn_explicit("going soon", DeprecationWarning, "any.py", 1, module)
