from counterfoil_sender.main import check, serve
from counterfoil_service.process import run

if __name__ == "__main__":
    run("sender", serve=serve, check=check)
