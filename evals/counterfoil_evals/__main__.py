from counterfoil_evals.main import main

main()
