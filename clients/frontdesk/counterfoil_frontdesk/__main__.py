from counterfoil_frontdesk.main import check, serve
from counterfoil_service.process import run

if __name__ == "__main__":
    run("frontdesk", serve=serve, check=check)
