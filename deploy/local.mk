EXTRA_DIST += \
	.dockerignore \
	deploy/Dockerfile \
	deploy/compose.yaml \
	deploy/dungeond.service \
	deploy/kubernetes.yaml \
	deploy/nginx.conf \
	tests/deploy/proxy.py \
	tests/deploy/test_image.py \
	tests/deploy/test_kubernetes.py \
	tests/deploy/test_nginx.py \
	tests/deploy/test_nginx_failures.py \
	tests/deploy/test_nginx_full_disk.py \
	tests/deploy/test_nginx_presets.py \
	tests/deploy/test_presets.py \
	tests/deploy/test_prometheus.py \
	tests/deploy/test_stopping.py
