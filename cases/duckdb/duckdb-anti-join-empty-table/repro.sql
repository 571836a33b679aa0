CREATE TABLE bids (amount INTEGER);
CREATE TABLE rival_bids (amount INTEGER);
INSERT INTO bids VALUES (40), (55);

SELECT amount FROM bids ANTI JOIN rival_bids ON bids.amount <= rival_bids.amount;
