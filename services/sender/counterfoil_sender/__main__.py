from counterfoil_sender.channels import check, print_tests
from counterfoil_sender.erasing_copies import erase_from_copy
from counterfoil_sender.main import serve
from counterfoil_sender.restoring import KEEPER
from counterfoil_service.process import run

if __name__ == "__main__":
    run("sender", serve=serve, check=check, test=print_tests, **KEEPER.commands, **{"erase-from-copy": erase_from_copy})
