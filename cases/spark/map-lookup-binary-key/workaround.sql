SELECT map(hex(unhex('C0DE')), 'hit')[hex(unhex('C0DE'))];
