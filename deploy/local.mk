EXTRA_DIST += \
	.dockerignore \
	deploy/Dockerfile \
	deploy/compose.yaml \
	deploy/dungeond.service \
	deploy/kubernetes.yaml \
	deploy/nginx.conf \
	tests/deploy/test_image.py \
	tests/deploy/test_kubernetes.py \
	tests/deploy/test_nginx.py \
	tests/deploy/test_prometheus.py
