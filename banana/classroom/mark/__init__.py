"""From hand-ins to marks, with the teacher's own marks kept."""
