from counterfoil_lookup.commands import check, preview
from counterfoil_lookup.main import serve
from counterfoil_service.process import run

run("lookup", serve=serve, check=check, preview=preview)
