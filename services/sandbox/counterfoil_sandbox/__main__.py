from counterfoil_sandbox.main import check, serve
from counterfoil_service.process import run

if __name__ == "__main__":
    run("sandbox", serve=serve, check=check)
