"""What every service needs in order to be a process: start-up, gRPC serving, a store and a clock."""
