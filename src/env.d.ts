declare namespace App {
  /** What `bivouac build` hands to a route. */
  interface Locals {
    page: import('./components/page-data.ts').PageData;
  }
}
