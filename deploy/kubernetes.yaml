# Push the image to your registry, name it below, then: kubectl apply -f deploy/kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: dungeond
  labels: {app.kubernetes.io/name: dungeond}
spec:
  # No replica count: the autoscaler owns it.
  selector:
    matchLabels: {app.kubernetes.io/name: dungeond}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: dungeond}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      # Or the Service would set DUNGEOND_PORT to a URL.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 90
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: dungeond
          image: dungeond:1.0.0
          env:
            # The default counts the node's CPUs, not the pod's share.
            - {name: DUNGEOND_THREADS, value: "2"}
            - {name: DUNGEOND_MAX_CONNECTIONS, value: "2048"}
          ports:
            - {name: http, containerPort: 8080}
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          lifecycle:
            # New connections keep coming until every node has heard that the pod is leaving.
            preStop:
              exec: {command: [sleep, "5"]}
          resources:
            requests: {cpu: 500m, memory: 256Mi}
            limits: {memory: 1Gi}
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: dungeond
  labels: {app.kubernetes.io/name: dungeond}
spec:
  selector: {app.kubernetes.io/name: dungeond}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: dungeond
  labels: {app.kubernetes.io/name: dungeond}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: dungeond}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
