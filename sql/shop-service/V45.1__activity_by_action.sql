ALTER TABLE activity ADD KEY of_action (action, at);
