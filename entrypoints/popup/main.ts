import { mountApp } from '@/components/app/app';

mountApp();
