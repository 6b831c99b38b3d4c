from setuptools import find_packages, setup

# These sit at the top of the repository, where users look for them, and are installed inside the
# package. The metadata is in pyproject.toml.
MOVED = {f"anytod.{folder}": folder for folder in ("tasks", "gin", "examples")}

setup(
    packages=[*find_packages(include=["anytod", "anytod.*"]), *MOVED],
    package_dir={"anytod": "anytod", **MOVED},
    package_data={
        "anytod": ["py.typed", "shipped/*"],
        "anytod.bots.hearing": ["*.yaml"],
        "anytod.gin": ["*.gin", "*/*.gin"],
        "anytod.corpora.synthetic": ["*.yaml", "tasks/*.yaml"],
        "anytod.corpora.written": ["bots/*.yaml"],
        "anytod.examples": ["*/*.yaml", "*/*.py", "*/*.csv", "*/*.sql", "*/tests/*.yaml"],
        "anytod.evaluation": ["*.html"],
        "anytod.server": ["page/*"],
        **{
            f"anytod.corpora.{name}": ["data/*", "data/*/*"] for name in ("sgd", "star", "multiwoz")
        },
    },
    include_package_data=False,
)
