SELECT overlay('lantern' PLACING '#' FROM 4 FOR length('lantern'));
