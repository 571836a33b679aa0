SELECT map(unhex('C0DE'), 'hit')[unhex('C0DE')];
