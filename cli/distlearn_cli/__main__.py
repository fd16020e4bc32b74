"""`python -m distlearn_cli`."""

from distlearn_cli.main import main

if __name__ == "__main__":
    main()
