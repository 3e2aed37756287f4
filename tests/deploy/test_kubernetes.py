"""Holds the manifests to the API models of the Kubernetes client. No cluster is involved."""
import json
import os
import unittest
from pathlib import Path
from types import SimpleNamespace

import yaml
from kubernetes.client import ApiClient, models


def model_of(manifest):
    # Older clients know autoscaling/v2 only under its beta name.
    autoscaler = "V2" if hasattr(models, "V2HorizontalPodAutoscaler") else "V2beta2"
    version = {"v1": "V1", "apps/v1": "V1", "autoscaling/v2": autoscaler}[manifest["apiVersion"]]
    return version + manifest["kind"]


class Kubernetes(unittest.TestCase):
    manifests = list(yaml.safe_load_all(Path(os.environ["SOURCE_DIR"], "deploy/kubernetes.yaml").read_text()))

    def test_no_field_is_unknown_mistyped_or_missing(self):
        """A model refuses a missing field, drops an unknown one and converts one of the wrong type."""
        client = ApiClient()
        for manifest in self.manifests:
            model = client.deserialize(SimpleNamespace(data=json.dumps(manifest)), model_of(manifest))
            self.assertEqual(client.sanitize_for_serialization(model), manifest)

    def test_the_parts_name_each_other(self):
        deployment, service, autoscaler = self.manifests
        pod = deployment["spec"]["template"]
        self.assertEqual(deployment["spec"]["selector"]["matchLabels"], pod["metadata"]["labels"])
        self.assertEqual(service["spec"]["selector"], pod["metadata"]["labels"])
        self.assertEqual(service["spec"]["ports"][0]["targetPort"],
                         pod["spec"]["containers"][0]["ports"][0]["name"])
        self.assertEqual(autoscaler["spec"]["scaleTargetRef"]["name"], deployment["metadata"]["name"])


if __name__ == "__main__":
    unittest.main()
