from counterfoil_cli.main import main

main()
