SET TimeZone = 'UTC';
CREATE TABLE events (id INTEGER, stamp VARCHAR);
INSERT INTO events VALUES (1, '03/03/2022 18:00 Asia/Dubai'), (2, '03/03/2022 18:00');

SELECT id, hour(strptime(stamp, ['%d/%m/%Y %H:%M %Z', '%d/%m/%Y %H:%M'])) FROM events;
