from setuptools import find_packages, setup

# The metadata is in pyproject.toml. `tasks/` and `gin/` sit at the top of the repository, where
# T5X users look for them, and are installed inside the package.
setup(
    packages=[*find_packages(include=["anytod", "anytod.*"]), "anytod.tasks", "anytod.gin"],
    package_dir={"anytod": "anytod", "anytod.tasks": "tasks", "anytod.gin": "gin"},
    package_data={
        "anytod": ["py.typed", "shipped/*"],
        "anytod.gin": ["*.gin", "*/*.gin"],
        "anytod.corpora.synthetic": ["*.yaml", "tasks/*.yaml"],
        "anytod.runs": ["*.html"],
        **{
            f"anytod.corpora.{name}": ["data/*", "data/*/*"] for name in ("sgd", "star", "multiwoz")
        },
    },
    include_package_data=False,
)
