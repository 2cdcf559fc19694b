from counterfoil_lookup.checking import check
from counterfoil_lookup.commands import preview, propose
from counterfoil_lookup.erasing_copies import erase_from_copy
from counterfoil_lookup.main import serve
from counterfoil_service.process import run

run("lookup", serve=serve, check=check, preview=preview, propose=propose, **{"erase-from-copy": erase_from_copy})
