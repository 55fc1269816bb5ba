"""What a teacher learns from her pupils' answers."""
