export const SECRET = 'bench-secret';
