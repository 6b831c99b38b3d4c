CREATE TABLE customers (
    name TEXT COLLATE NOCASE,
    account TEXT,
    pin TEXT,
    birthplace TEXT COLLATE NOCASE,
    pet TEXT COLLATE NOCASE,
    balance REAL
);
INSERT INTO customers VALUES
    ('Jane Doe', '351531', '4821', 'Leeds', 'Rex', 1520.75),
    ('John Roe', '774002', '1906', 'Boston', 'Bella', 86.10);
