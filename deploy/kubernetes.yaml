# Push the image to your registry, name it below, then: kubectl apply -f deploy/kubernetes.yaml
# To add or edit presets, which restarts nothing:
#   kubectl create configmap dungeond-presets --from-file=DIR --dry-run=client -o yaml | kubectl apply --server-side -f -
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
      # preStop, the default --drain-seconds, and two to answer what is left and exit.
      terminationGracePeriodSeconds: 15
      # So that reload-presets can signal the daemon.
      shareProcessNamespace: true
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      volumes:
        - name: presets
          configMap: {name: dungeond-presets, optional: true}
      containers:
        - name: dungeond
          image: dungeond:2.0.0
          env:
            # The default counts the node's CPUs, not the pod's share.
            - {name: DUNGEOND_THREADS, value: "2"}
            - {name: DUNGEOND_MAX_CONNECTIONS, value: "2048"}
            - {name: DUNGEOND_PRESETS, value: /etc/dungeond/presets}
          volumeMounts:
            # No subPath: such a mount never sees an edit.
            - {name: presets, mountPath: /etc/dungeond/presets, readOnly: true}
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
        # Kubernetes delivers an edit by pointing the link ..data at a new folder, and tells nobody.
        - name: reload-presets
          image: dungeond:2.0.0
          workingDir: /etc/dungeond/presets
          command:
            - sh
            - -c
            - |
              trap 'exit 0' TERM
              while sleep 2; do
                mounted=$(readlink ..data)
                [ "$mounted" = "$loaded" ] || { kill -HUP $(pidof dungeond) && loaded=$mounted; }
              done
          volumeMounts:
            - {name: presets, mountPath: /etc/dungeond/presets, readOnly: true}
          resources:
            requests: {cpu: 5m, memory: 8Mi}
            limits: {memory: 32Mi}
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
