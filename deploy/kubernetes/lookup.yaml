apiVersion: apps/v1
kind: Deployment
metadata:
  name: lookup
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/name: lookup }
  template:
    metadata:
      labels: { app.kubernetes.io/name: lookup }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: lookup
          image: counterfoil
          args: [service, run, lookup]
          envFrom:
            - configMapRef: { name: shared }
            - secretRef: { name: lookup-environment, optional: true }
          env:
            - { name: COUNTERFOIL_LISTEN, value: "0.0.0.0:8411" }
            # Keep this equal to `replicas`: they share RepairShopr's limit on requests.
            - { name: COUNTERFOIL_LOOKUP_REPLICAS, value: "2" }
            - { name: COUNTERFOIL_PUBLIC_KEY_FILE, value: /run/keys/public-key }
          volumeMounts:
            - { name: shop, mountPath: /shop, readOnly: true }
            - { name: state, mountPath: /shop/.counterfoil }
            - { name: keys, mountPath: /run/keys, readOnly: true }
            - { name: tmp, mountPath: /tmp }
          # The kubelet's own probes cannot present a certificate.
          startupProbe:
            exec: { command: [counterfoil, service, probe, lookup] }
            timeoutSeconds: 10
            periodSeconds: 5
            failureThreshold: 60
          readinessProbe:
            exec: { command: [counterfoil, service, probe, lookup] }
            timeoutSeconds: 10
            periodSeconds: 15
          livenessProbe:
            exec: { command: [counterfoil, service, probe, lookup] }
            timeoutSeconds: 10
            periodSeconds: 60
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 2Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
      volumes:
        - { name: shop, persistentVolumeClaim: { claimName: shop } }
        - { name: keys, secret: { secretName: lookup-keys, defaultMode: 0440 } }
        - { name: state, emptyDir: {} }
        - { name: tmp, emptyDir: {} }
---
apiVersion: v1
kind: Service
metadata:
  name: lookup
spec:
  # The name stands for every replica, and gRPC takes turns among them.
  clusterIP: None
  selector: { app.kubernetes.io/name: lookup }
  ports:
    - { name: grpc, port: 8411 }
