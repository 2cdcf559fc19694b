import pytest

from counterfoil_orchestrator.replies.routing import find_needs
from counterfoil_orchestrator.replies.understand.classifier import Classifier
from counterfoil_orchestrator.replies.routing.training import with_built_in
from tests.support import models


@pytest.fixture(scope="session")
def embed():
    return models.embed


@pytest.fixture(scope="session")
def classifier(embed):
    return Classifier.learn(with_built_in([]), embed)


@pytest.fixture(scope="session")
def needs(classifier):
    return lambda text: find_needs(text, classifier.guess)
